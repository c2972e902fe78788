#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
	int i;
	srand(time(NULL));
	printf("License plate: ");
	for(i=0;i<3;i++)
		putchar('A'+rand()%26);
	printf("-%04d\n", rand()%10000);
	return 0;
}
