#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
	int n,a,b,u,c,i;
	char s[20];
	srand(time(0));
	do{
	u=c=0;
	printf("enter no of rounds\n");
	scanf("%d",&n);
	for(i=0;i<n;i++)
	{
		printf("enter odd or even\n");
		scanf("%19s",s);
		printf("enter fingers\n");
		scanf("%d",&a);
		while(a<0||a>5)
		{
			printf("wrong input,enter fingers again\n");
			if(scanf("%d",&a)!=1) return 0;
		}
		b=rand()%6;
		printf("comp=%d sum=%d ",b,a+b);
		if((a+b)%2==1) printf("ODD\n"); else printf("EVEN\n");
		if(((a+b)%2==1)==(s[0]=='o')){u++;printf("user won\n");}
		else{c++;printf("comp won\n");}
		printf("user score=%d\ncomp score=%d\n",u,c);
	}
	if(u>c) printf("user won the match\n");
	else if(c>u) printf("comp won the match\n");
	else printf("match drawn\n");
	printf("press y to play again or n to exit\n");
	scanf("%19s",s);
	}while(s[0]=='y');
	return 0;
}
