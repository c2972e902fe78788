#include<stdio.h>

int main(){
	int arr[20][20];
	int n,i,j,x=1,s=0;
	printf("enter no of lines:");
	scanf("%d",&n);
	printf("n is %d\n",n);
	for(i=0;i<n;i++)
		for(j=0;j<=i;j++)
			arr[i][j]=x++;

	for(i=0;i<n;i++){
		for(j=0;j<=i;j++){
			printf(" %d",arr[i][j]);
		}
		printf("\n");
	}
	for(j=0;j<n;j++) s+=arr[n-1][j];
	printf("--------------------\n");
	printf("sum of last line:%d\n",s);
	return 0;
}
