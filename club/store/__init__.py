"""All of the SQL. Each module holds the queries on one kind of thing."""
