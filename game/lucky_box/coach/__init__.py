"""Computer players, hints and reviews, all from one learned evaluator."""
