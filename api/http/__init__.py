"""What every REST route shares: parsing, replies, problems, paging and idempotency."""
