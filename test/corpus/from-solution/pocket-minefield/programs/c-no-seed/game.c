#include <stdio.h>
#include <stdlib.h>

char g[6][6];
int m[6][6];
void show()
{
	int i;
	printf("  1 2 3 4\n");
	for(i=1;i<=4;i++)
		printf("%d %c %c %c %c\n",i,g[i][1],g[i][2],g[i][3],g[i][4]);
}
int main(void)
{
	int i,j,r,c,cnt=0,boom=0;
	for(i=0;i<6;i++)for(j=0;j<6;j++)g[i][j]='#';
	i=0;
	while(i<3){
		r=rand()%4+1;
		c=rand()%4+1;
		if(!m[r][c]){m[r][c]=1;i++;}
	}
	show();
	while(cnt<5){
		printf("Give row and column: ");
		scanf("%d %d",&r,&c);
		if(r<1||r>4||c<1||c>4){printf("Not in the field\n");continue;}
		if(g[r][c]!='#'){printf("Done that one already\n");continue;}
		cnt++;
		if(m[r][c]){boom=1;break;}
		g[r][c]='0';
		for(i=r-1;i<=r+1;i++)for(j=c-1;j<=c+1;j++)g[r][c]+=m[i][j];
		show();
	}
	if(boom)printf("You lose, it was a mine\n");
	else printf("You win\n");
	printf("You uncovered %d safe cells\n",cnt);
	for(i=1;i<5;i++)for(j=1;j<5;j++)if(m[i][j])g[i][j]='*';
	show();
	return 0;
}
