#include<stdio.h>
void TOH(int,char,char,char);
int main()
{
	int n,i,t=1;
	char d[5];
	printf("Enter the no. of discs:");
	scanf("%d",&n);
	if(n<=0||n>=7)
	{
		printf("\nWrong input");
		return 0;
	}
	printf("Enter the final tower:");
	scanf("%s",d);
	for(i=0;i<n;i++) t=t*2;
	printf("\nMinimum moves needed = %d",t-1);
	printf("\nThe sequence of moves is :");
	if(d[0]=='B') TOH(n,'A','B','C');
	if(d[0]=='C') TOH(n,'A','C','B');
	return 0;
}
void TOH(int n,char s,char d,char x)
{
	if(n==0) return;
	TOH(n-1,s,x,d);
	printf("\n Shift disc %d from %c to %c",n,s,d);
	TOH(n-1,x,d,s);
}
