#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
    int n,g,i,diff;
    srand(time(0));
    n=rand()%15+1;
    //printf("%d\n",n);
    for(i=1;i<=5;i++)
    {
        printf("\nenter locker no:");
        scanf("%d",&g);
        if(g<1||g>15){
            printf("wrong input,only 1 to 15 allowed");
            i--;
            continue;
        }
        diff=g-n;
        if(diff<0) diff=diff*-1;
        if(diff==0)
        {
            printf("you win in %d attempts",i);
            return 0;
        }
        else if(diff<3)
        printf("hot");
        else if(diff<6)
        printf("warm");
        else
        printf("cold");
    }
    printf("\nyou lose\nprize locker=%d",n);
    return 0;
}
