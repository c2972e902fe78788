#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#define LOW 1
#define HIGH 30
int play(void)
{
	int secret = LOW + (int)(rand() / (RAND_MAX + 1.0) * (HIGH - LOW + 1));
	int x, i;
	printf("I have a number between %d and %d.\nCan you guess my number?\n", LOW, HIGH);
	for (i = 1; ; i++) {
		printf("Guess? ");
		scanf("%d", &x);
		if (x == secret) return i;
		else if (x < secret) puts("Too low. Try again.");
		else puts("Too high. Try again.");
	}
}
int main(void)
{
	char ans[10];
	int min = 0, n = 0;
	srand((unsigned)time(NULL));
	do {
		int t = play();
		if (n == 0 || t < min) min = t;
		n++;
		puts("*************************");
		printf("Excellent! Guesses used: %d\nLowest so far: %d\n", t, min);
		puts("*************************");
		printf("Would you like to play again (y or n)? ");
		scanf("%9s", ans);
	} while (ans[0] == 'y');
	printf("You played %d times. Your best score was %d guesses.\n", n, min);
	return 0;
}
