# The least role for each route. A name in braces is a real object's id, and 0 is nobody's.
analyst: |
  GET /  GET /next  GET /check  GET /documents  GET /documents/{document}
  GET /cau/{cau}  GET /cau/{cau}/past  GET /decisions  GET /decisions/{decision}
  GET /opinions/0  GET /inbox  GET /account
  GET /library  GET /sources  GET /jobs/{job}  GET /screenshots/0
  GET /api/schema  GET /api/docs  GET /api/events/cau/{cau}
  GET /api/account  PUT /api/account  POST /api/account/password  GET /api/colleagues
  GET /api/account/totp  POST /api/account/totp  POST /api/account/totp/off
  GET /api/queue  POST /api/queue/bulk  GET /api/views  POST /api/views  DELETE /api/views/0
  GET /api/cau  GET /api/cau/{cau}  GET /api/cau/{cau}/snapshots  GET /api/cau/{cau}/past
  POST /api/cau  POST /api/cau/{cau}/wording  POST /api/cau/{cau}/repeat
  POST /api/cau/{cau}/operator  POST /api/cau/{cau}/operator/remove
  POST /api/cau/{cau}/decision  PUT /api/cau/{cau}/draft  POST /api/cau/{cau}/draft/discard
  POST /api/cau/{cau}/stance  POST /api/cau/{cau}/origin  POST /api/cau/{cau}/as-of
  POST /api/cau/{cau}/search  POST /api/cau/{cau}/attach  POST /api/cau/{cau}/reports
  POST /api/cau/{cau}/vote  GET /api/cau/{cau}/comments  POST /api/cau/{cau}/comments
  PUT /api/cau/{cau}/presence  DELETE /api/cau/{cau}/presence
  POST /api/cau/{cau}/dismiss  POST /api/cau/{cau}/restore  POST /api/cau/{cau}/check
  GET /api/passages/{passage}  GET /api/reports/0/file
  GET /api/decisions  GET /api/decisions/{decision}
  GET /api/opinions  GET /api/opinions/0  POST /api/opinions/0/give
  POST /api/opinions/0/cancel  GET /api/notifications  POST /api/notifications/read
  GET /api/desk  GET /api/ratings  GET /api/ratings/{rating}
  GET /api/documents  GET /api/documents/{document}  POST /api/documents
  POST /api/documents/{document}/check
  GET /api/jobs  GET /api/jobs/{job}  POST /api/jobs/{job}/cancel  POST /api/jobs/{job}/retry
  GET /api/sources  GET /api/sources/{source}  GET /api/sources/{source}/claims
  GET /sources/{source}  GET /fact-checks  GET /api/fact-checks  GET /api/fact-checks/0
  POST /api/documents/{document}/confidential
supervisor: |
  GET /audit  GET /api/audit  GET /api/audit/1  GET /dashboard  GET /api/dashboard
  GET /api/audit/export/csv  GET /api/audit/checkpoint  POST /api/audit/verify
  POST /api/decisions/{decision}/sign-off  POST /api/decisions/{decision}/return
  POST /api/decisions/{decision}/publish  POST /api/decisions/{decision}/opinions
  POST /api/decisions/{decision}/keep
admin: |
  GET /people  GET /desk  GET /jobs  GET /privacy  GET /api/metrics
  GET /api/users  GET /api/users/{user}  POST /api/users  PUT /api/users/{user}
  POST /api/users/{user}/invitation  POST /api/users/{user}/deactivate
  POST /api/users/{user}/reactivate  DELETE /api/users/{user}/totp
  POST /api/users/{user}/tokens  GET /api/tokens  DELETE /api/tokens/0
  POST /api/privacy/preview  POST /api/privacy/redact  POST /api/privacy/anonymise
  GET /api/privacy/reports  POST /api/privacy/reports/0/remove
  GET /api/privacy/screenshots  POST /api/privacy/screenshots/0/remove
  PUT /api/desk  POST /api/ratings  PUT /api/ratings/{rating}  POST /api/ratings/preset
  POST /api/sources  PUT /api/sources/{source}  POST /api/sources/trust
  POST /api/sources/{source}/prior  POST /api/sources/{source}/block
  POST /api/sources/{source}/unblock
  POST /api/documents/{document}/retract  POST /api/documents/{document}/restore
