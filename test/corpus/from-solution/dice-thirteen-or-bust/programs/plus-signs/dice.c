#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
	int a,b,d,p,c=0;
	char s[10];
	srand(time(0));
	a=rand()%6+1;
	b=rand()%6+1;
	p=a+b;
	printf("player: %d + %d = %d\n",a,b,p);
	while(p<13)
	{
		printf("roll?(y/n):");
		scanf("%s",s);
		if(s[0]=='y')
		{
			d=rand()%6+1;
			printf("player: %d + %d = %d\n",p,d,p+d);
			p=p+d;
		}
		else if(s[0]=='n')
		break;
		else
		printf("invalid input\n");
	}
	if(p>13)
	printf("player bust\ncomputer wins");
	else
	{
		printf("computer: ");
		while(c<10)
		{
			d=rand()%6+1;
			if(c!=0)printf(" + ");
			printf("%d",d);
			c=c+d;
		}
		printf(" = %d\n",c);
		if(c>13)printf("computer bust\nplayer wins");
		else if(p>c)printf("player wins");
		else if(c>p)printf("computer wins");
		else printf("draw");
	}
	return 0;
}
