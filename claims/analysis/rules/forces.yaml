# What each force does to the text's commitment to its scope. Commitment runs from -1 (certainly
# not) through 0 (no saying) to 1 (certainly so), and each operator multiplies it.
#
# factor:  the bounds within which `python -m training.priors` fits the multiplier.
# negated: the same, when the operator is itself negated ("did not say"). Default: about 0.
# voice:   how much of the statement is still the writer's own. Set, not fitted.
# vague:   uncertainty that it adds whatever the commitment. Set, not fitted.

- {id: says, factor: [0.6, 0.9], voice: 0.6, examples: [She said that rents rose.]}
- {id: confirms, factor: [0.8, 0.95], negated: [0, 0.4], voice: 0.8, examples: [She confirmed that rents rose.]}
- {id: alleges, factor: [0.2, 0.65], voice: 0.4, examples: [She alleged that rents rose.]}
- {id: thinks, factor: [0.2, 0.75], negated: [-0.6, -0.1], voice: 0.4, examples: [She believes that rents rose.]}
- {id: wants, factor: [0, 0.4], negated: [-0.3, 0], voice: 0.3, examples: [She hopes that rents fall.]}

- {id: reported, factor: [0.5, 0.8], voice: 0.5, examples: [Rents reportedly rose.]}
- {id: rumoured, factor: [0.1, 0.5], voice: 0.25, examples: [There is a rumour that rents rose.]}
- {id: shown, factor: [0.85, 1], voice: 0.9, examples: [It turned out that rents rose.]}

- {id: possible, factor: [0.1, 0.5], negated: [-1, -0.5], examples: [Rents may rise.]}
- {id: probable, factor: [0.45, 0.8], negated: [-0.7, -0.2], examples: [Rents probably rose.]}
- {id: open, factor: [0, 0.3], negated: [0, 0.2], examples: [It is unclear whether rents rose.]}
- {id: future, factor: [0.3, 0.85], negated: [-0.8, -0.2], examples: [Rents will rise.]}
- {id: obliged, factor: [0.1, 0.6], negated: [-0.4, 0], examples: [Landlords must cut rents.]}
- {id: able, factor: [0.3, 0.8], negated: [-1, -0.5], examples: [Tenants can appeal.]}

- {id: not, factor: [-1, -0.7], negated: [0.5, 1], examples: [Rents did not rise.]}
- {id: affix, factor: [1, 1], negated: [-1, -0.7], examples: [The dam is unsafe.]}
- {id: denies, factor: [-0.8, -0.4], negated: [0.1, 0.6], examples: [She denied that rents rose.]}
- {id: "false", factor: [-1, -0.8], negated: [0.5, 1], examples: [It is false that rents rose.]}
- {id: unproven, factor: [-0.5, -0.15], negated: [0.1, 0.6], examples: [There is no evidence that rents rose.]}

- {id: if, factor: [0, 0.3], negated: [0, 0.25], examples: ["If the levy passes, rents will rise."]}
- {id: then, factor: [0.2, 0.75], negated: [-0.7, -0.2], examples: ["If the levy passes, rents will rise."]}
- {id: although, factor: [0.9, 1], negated: [0.9, 1], examples: ["Although wages fell, rents rose."]}

- {id: all, factor: [0.95, 1], negated: [-1, -0.5], examples: [All tenants left.]}
- {id: most, factor: [0.95, 1], negated: [-1, -0.5], vague: 0.05, examples: [Most tenants left.]}
- {id: some, factor: [0.95, 1], negated: [-1, -0.7], vague: 0.1, examples: [Some tenants left.]}
- {id: few, factor: [0.9, 1], negated: [-1, -0.5], vague: 0.1, examples: [Few tenants left.]}
