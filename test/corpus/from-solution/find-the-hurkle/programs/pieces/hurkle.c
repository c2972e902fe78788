#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int y,x,r,c,i;
    srand(time(NULL));
    y=rand()%4+1; x=rand()%4+1;
    for(i=1;i<=5;i++){
        printf("Row: ");scanf("%d",&r);
        printf("Column: ");scanf("%d",&c);
        if(r==y&&c==x){printf("You found it in %d guesses!\n",i);return 0;}
        printf("Go ");
        if(y<r)printf("north");else if(y>r)printf("south");
        if(x<c)printf("west");else if(x>c)printf("east");
        printf(".\n");
    }
    printf("It was at row %d, column %d.\n",y,x);
}
