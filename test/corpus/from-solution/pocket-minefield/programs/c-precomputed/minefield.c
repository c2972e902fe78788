/* Assignment 5 - 2D arrays */
#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#define N 4
int val[N+2][N+2], vis[N+2][N+2];

void board(int end)
{
    printf("   | 1 2 3 4\n---+--------\n");
    for(int i=1;i<=N;i++)
    {
        printf(" %d |",i);
        for(int j=1;j<=N;j++)
        {
            if(end==1 && val[i][j]>=100) printf(" *");
            else if(vis[i][j]) printf(" %d",val[i][j]);
            else printf(" #");
        }
        printf("\n");
    }
}
int main()
{
    int left=5,x,y,n=0;
    srand((unsigned)time(0));
    while(n<3)
    {
        x=1+rand()%N; y=1+rand()%N;
        if(val[x][y]>=100) continue;
        val[x][y]+=100;   // 100 means mine
        for(int i=-1;i<2;i++) for(int j=-1;j<2;j++) val[x+i][y+j]++;
        n++;
    }
    while(1)
    {
        board(0);
        if(left==0){ printf("\nField cleared , You Win !\n"); break; }
        printf("%d more to go\nRow Column -> ",left);
        scanf("%d%d",&x,&y);
        if(x<1||x>N){ printf("Invalid row !\n"); continue; }
        if(y<1||y>N){ printf("Invalid column !\n"); continue; }
        if(vis[x][y]){ printf("Already uncovered !\n"); continue; }
        if(val[x][y]>=100){ printf("\nBOOM , You Lose !\n"); break; }
        vis[x][y]=1;
        left--;
    }
    board(1);
    printf("Safe cells : %d\n",5-left);
    return 0;
}
