"""Round records, house-rules files and proofs of fair deals."""
