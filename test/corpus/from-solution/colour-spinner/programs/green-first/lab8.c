#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
	int n, i, r = 0, b = 0, g = 0, len = 1, max = 1;
	char now, before = '?';
	srand(time(0));
	printf("This program simulates a spinner with 8 sections.\n");
	for (;;) {
		printf("Enter N: ");
		scanf("%d", &n);
		if (n <= 0) printf("Too small!\n");
		else if (n > 40) printf("Too big!\n");
		else break;
	}
	for (i = 0; i < n; i++) {
		switch (rand() % 8 + 1) {
		case 1: now = 'g'; g++; printf("%d) green\n", i + 1); break;
		case 2: case 3: case 4: now = 'b'; b++; printf("%d) blue\n", i + 1); break;
		default: now = 'r'; r++; printf("%d) red\n", i + 1);
		}
		if (now == before) { len++; if (len > max) max = len; }
		else len = 1;
		before = now;
	}
	printf("After %d spins:\n", n);
	printf("green %.1f%% (%d)\n", 100.0 * g / n, g);
	printf("blue %.1f%% (%d)\n", 100.0 * b / n, b);
	printf("red %.1f%% (%d)\n", 100.0 * r / n, r);
	printf("longest run %d\n", max);
}
