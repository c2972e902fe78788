#include <stdio.h>
#define W 9
int t[13][6];

int main()
{
	int x, y;
	printf("*** POWERS ***\n");
	printf("Type the largest base then press enter: ");
	scanf("%i", &x);
	while (!(x >= 1 && x <= 12)) {
		printf("Incorect value. Type it again: ");
		scanf("%i", &x);
	}
	printf("Type the highest exponent then press enter: ");
	scanf("%i", &y);
	while (!(y >= 2 && y <= 5)) {
		printf("Incorect value. Type it again: ");
		scanf("%i", &y);
	}
	for (int i = 1; i <= x; i++) {
		t[i][0] = 1;
		for (int j = 1; j <= y; j++) {
			t[i][j] = t[i][j-1] * i;
			t[0][j] += t[i][j];   // row 0 is the totals
		}
	}
	for (int j = 1; j <= y; j++) printf("    exp=%d", j);
	puts("");
	for (int i = 1; i <= x; i++) {
		for (int j = 1; j <= y; j++) printf("%*d", W, t[i][j]);
		puts("");
	}
	for (int j = 1; j <= y; j++) printf("   ______");
	puts("");
	for (int j = 1; j <= y; j++) printf("%*d", W, t[0][j]);
	puts("");
	return 0;
}
