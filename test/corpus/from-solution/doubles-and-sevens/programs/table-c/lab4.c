#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
    int n,i,d1,d2,dbl=0,sev=0,sum=0;
    srand(time(0));
    do{
        printf("Enter no. of throws : ");
        scanf("%d",&n);
        if(n<1||n>20)
            printf("Wrong input!!!\n");
    }while(n<1||n>20);
    printf("\nThrow\tDieA\tDieB\tSum\n");
    for(i=0;i<n;i++)
    {
        d1=rand()%6+1;
        d2=rand()%6+1;
        printf("%d\t%d\t%d\t%d",i+1,d1,d2,d1+d2);
        if(d1==d2){ printf("\tdouble"); dbl++; }
        if(d1+d2==7) sev++;
        sum=sum+d1+d2;
        printf("\n");
    }
    printf("\nNo. of doubles=%d\nNo. of sevens=%d\nAverage=%f\n",dbl,sev,(float)sum/n);
    return 0;
}
