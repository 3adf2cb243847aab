import '../funhouse';
