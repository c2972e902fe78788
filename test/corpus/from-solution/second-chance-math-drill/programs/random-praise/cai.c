#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void good(){
	switch(rand()%3){
		case 0: printf("Very good, correct!\n"); break;
		case 1: printf("Right! Nice work!\n"); break;
		case 2: printf("Yes! Excelent!\n"); break;
	}
}
void bad(){
	if(rand()%2) printf("No. Please try again.\n");
	else printf("Wrong. Try once more.\n");
}

int main(){
	int op,n,i,t,x,y,z,ans,pts=0;
	srand(time(NULL));
	do{
		printf("Press 1 for addition or 2 for subtraction: ");
		scanf("%d",&op);
		if(op!=1&&op!=2) printf("Invalid option\n");
	}while(op!=1&&op!=2);
	do{
		printf("How many questions: ");
		scanf("%d",&n);
		if(n<1||n>5) printf("Invalid amount\n");
	}while(n<1||n>5);

	for(i=0;i<n;i++){
		x=rand()%10; y=rand()%10;
		if(op==2&&x<y){ z=x; x=y; y=z; }
		z = op==1 ? x+y : x-y;
		for(t=2;t>0;t--){
			printf("How much is %d %s %d? ",x,op==1?"plus":"minus",y);
			scanf("%d",&ans);
			if(ans==z){ good(); pts+=t; break; }
			if(t==2) bad();
			else printf("No. The answer was %d\n",z);
		}
	}
	printf("You got %d points out of %d\n",pts,2*n);
	return 0;
}
