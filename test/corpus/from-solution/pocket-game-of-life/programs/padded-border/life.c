#include <stdio.h>
#include <string.h>
int g[7][8], h[7][8];
int main()
{
    int n,i,j,r,c,t,gen,pop;
    printf("cells: ");
    scanf("%d",&n);
    if(n>0) printf("type row and col for each one\n");
    while(n--){
        scanf("%d %d",&r,&c);
        g[r][c]=1;
    }
    printf("generations: ");
    scanf("%d",&gen);
    for(t=0;t<=gen;t++){
        pop=0;
        printf("\nGENERATION %d:\n",t);
        for(i=1;i<=5;i++){
            for(j=1;j<=6;j++){
                putchar(g[i][j]?'O':'.');
                pop+=g[i][j];
            }
            putchar('\n');
        }
        printf("%d alive\n",pop);
        if(pop==0){ printf("colony is extinct\n"); return 0; }
        for(i=1;i<=5;i++)
            for(j=1;j<=6;j++){
                int s=g[i-1][j-1]+g[i-1][j]+g[i-1][j+1]+g[i][j-1]+g[i][j+1]+g[i+1][j-1]+g[i+1][j]+g[i+1][j+1];
                if(s==3) h[i][j]=1;
                else if(s==2) h[i][j]=g[i][j];
                else h[i][j]=0;
            }
        memcpy(g,h,sizeof g);
    }
    return 0;
}
