"""What a desk hands on: fact-checks, tables, graphs, case reports and annotations."""
