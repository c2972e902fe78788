#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define PI 3.14159265

int main()
{
    int n,i,hit=0,miss=0;
    double x,y,est,err;
    srand(time(NULL));
    do{
        printf("Enter no. of darts : ");
        scanf("%d",&n);
        if(n<1||n>200) printf("Out of range, try again\n");
    }while(n<1||n>200);

    printf("\nNo.\tX\t\tY\t\tHit?\n");
    printf("--------------------------------------------\n");
    for(i=1;i<=n;i++){
        x=(double)rand()/RAND_MAX*2.0-1.0;
        y=(double)rand()/RAND_MAX*2.0-1.0;
        printf("%d\t%f\t%f\t",i,x,y);
        if(x*x+y*y<=1){ printf("Y\n"); hit++; }
        else { printf("N\n"); miss++; }
    }
    printf("--------------------------------------------\n");
    est=4*(double)hit/n;
    err=est-PI;
    if(err<0)
    err=-err;
    printf("hits = %d , misses = %d\n",hit,miss);
    printf("pi = %f\n",est);
    printf("error = %f\n",err);
    return 0;
}
