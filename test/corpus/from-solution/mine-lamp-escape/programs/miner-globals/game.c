#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int m=40,o=8,h=6,t;
void status()
{
	printf("\nMETERS REMAINING=%d\nOIL=%d\nHEALTH=%d\n",m,o,h);
}
void gameover(char s[])
{
	printf("%s\n",s);
	printf("TOTAL TURNS=%d\n",t);
	exit(0);
}
int main()
{
	char ch[20];
	int x;
	time_t seed;
	srand((unsigned) time(&seed));
	printf("*** GOLD MINE ESCAPE ***\n");
	for(;;)
	{
		status();
		printf("press w for walk,r for run,s for search,q for quit\n");
		scanf("%s",ch);
		if(ch[0]=='w')
		{
			x=(rand()%(6-3+1))+3;
			m=m-x;o=o-1;t++;
			printf("you are walking %d meter\n",x);
			if(m<=0)gameover("YOU ESCAPED");
			if(o<=0)gameover("LAMP IS OFF");
		}
		else if(ch[0]=='r')
		{
			x=(rand()%(10-6+1))+6;
			m=m-x;o=o-1;t++;
			printf("you are runing %d meter\n",x);
			if(rand()%3==1)
			{
				x=(rand()%(4-2+1))+2;
				h=h-x;
				printf("oh no rocks!! health is decrease by %d\n",x);
			}
			if(h<=0)gameover("YOU COLLAPSED");
			if(m<=0)gameover("YOU ESCAPED");
			if(o<=0)gameover("LAMP IS OFF");
		}
		else if(ch[0]=='s')
		{
			o=o-1;t++;
			if(rand()%10<5){o=o+3;printf("oil is found, 3 unit\n");}
			else printf("oil is not found\n");
			if(o<=0)gameover("LAMP IS OFF");
		}
		else if(ch[0]=='q')gameover("YOU GAVE UP");
		else printf("wrong key\n");
	}
}
