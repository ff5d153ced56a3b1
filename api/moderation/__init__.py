"""Reports, sanctions, and the admin that moderators work in."""
