#include <stdio.h>

int main() {
	int n, i, j, flag;
	int cnt = 0, s = 0;

	printf("Enter limit :- ");
	scanf("%d", &n);
	if (n < 2) {
		printf("No Prime Numbers.\n");
	}
	else {
	printf("\nPRIME TABLE\n");
	for (i = 2; i <= n; i++) {
		flag = 0;
		for (j = 2; j <= i / 2; j++) {
			if (i % j == 0) {
				flag = 1;
				break;
			}
		}
		if (flag == 0) {
			printf("%5d", i);
			cnt++;
			s += i;
			if (cnt % 8 == 0) printf("\n");
		}
	}
	printf("\n\nTotal primes :- %d\nSum of primes :- %d\n", cnt, s);
	}
	return 0;
}
