#include <stdio.h>

char m[5][8]={"#######","#...#.#","#.#...#","#..E#.#","#######"};

int main()
{
    int px=1,py=1,ox,oy,i,j,steps=0,won=0;
    char ch=' ';
    printf("MAZE GAME\nw=up s=down a=left d=right q=quit\nGet P to the E\n");
    while(ch!='q' && !won)
    {
        printf("\n");
        for(i=0;i<5;i++){
            for(j=0;j<7;j++){
                if(i==py&&j==px) printf("P");
                else printf("%c",m[i][j]);
            }
            printf("\n");
        }
        printf("move> ");
        scanf(" %c",&ch);
        ox=px; oy=py;
        if(ch=='w') py--;
        else if(ch=='s') py++;
        else if(ch=='a') px--;
        else if(ch=='d') px++;
        else if(ch!='q') printf("invalid key\n");

        if(m[py][px]=='#'){ printf("blocked!\n"); px=ox; py=oy; }
        if(px!=ox||py!=oy) steps++;
        if(m[py][px]=='E') won=1;
    }
    if(won) printf("YOU ESCAPED\n");
    else printf("YOU GAVE UP\n");
    printf("steps: %d\n",steps);
    return 0;
}
