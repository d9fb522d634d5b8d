"""Playing by post: threads, their posts, and the rules inside them."""
