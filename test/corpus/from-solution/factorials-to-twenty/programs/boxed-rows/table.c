#include <stdio.h>
int main(){
	int i; long long f = 1;
	printf("Factorials from 1 to 20\n");
	printf("+----+---------------------+\n");
	for(i=1;i<=20;++i){
		f*=i;
		printf("| %2d | %19lld |\n",i,f);
	}
	printf("+----+---------------------+\n");
	return 0;
}
