#include <stdio.h>

int main(void){
	int n, i, j;
	char c;
	printf("Type the size: ");
	scanf("%d", &n);
	getchar();
	printf("Type the symbol: ");
	c = getchar();

	for(i = n; i >= 1; i--){
		for(j = i; j < n; j++)
			printf(" ");
		for(j = 1; j <= i; j++)
			printf("%c", c);
		printf("\n");
	}
	for(i = 2; i < n; i++){
		for(j = i; j < n; j++)
			printf(" ");
		for(j = 1; j <= i; j++)
			printf("%c", c);
		printf("\n");
	}
	printf("the end\n");
	return 0;
}
