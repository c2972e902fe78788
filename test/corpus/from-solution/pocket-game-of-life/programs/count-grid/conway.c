#include <stdio.h>
#define R 5
#define C 6

int isAlive(char b[R][C], int i, int j){
	if(i<0 || i>=R || j<0 || j>=C) return 0;
	return b[i][j]=='O';
}

int main(){
	char b[R][C];
	int nb[R][C];
	int i,j,n,steps,s;
	for(i=0;i<R;i++) for(j=0;j<C;j++) b[i][j]='.';
	printf("Enter the number of intial cells : ");
	scanf("%d",&n);
	for(s=0;s<n;s++){
		printf("Enter row,column of cell %d : ",s+1);
		scanf("%d%d",&i,&j);
		b[i-1][j-1]='O';
	}
	printf("Enter the number of steps : ");
	scanf("%d",&steps);
	for(s=0;s<steps+1;s++){
		n=0;
		printf("Step %d\n",s);
		for(i=0;i<R;i++){
			for(j=0;j<C;j++){
				printf("%3c",b[i][j]);
				n+=isAlive(b,i,j);
				nb[i][j]=isAlive(b,i-1,j-1)+isAlive(b,i-1,j)+isAlive(b,i-1,j+1)
					+isAlive(b,i,j-1)+isAlive(b,i,j+1)
					+isAlive(b,i+1,j-1)+isAlive(b,i+1,j)+isAlive(b,i+1,j+1);
			}
			printf("\n");
		}
		printf("No. of live cells : %d\n--------------------\n",n);
		if(!n){
			printf("Colony died out in step %d\n",s);
			break;
		}
		for(i=0;i<R;i++) for(j=0;j<C;j++){
			if(nb[i][j]==3) b[i][j]='O';
			else if(nb[i][j]!=2) b[i][j]='.';
		}
	}
	return 0;
}
