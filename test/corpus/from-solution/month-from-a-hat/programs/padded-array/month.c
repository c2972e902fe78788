#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
    char name[13][10]={"","January","February","March","April","May","June","July","August","September","October","November","December"};
    int d[13]={0,31,28,31,30,31,30,31,31,30,31,30,31};
    int r;
    srand(time(NULL));
    r=rand()%12+1;
    printf("No.\tMonth\t\tDays\n");
    printf("%d\t%-10s\t%d\n",r,name[r],d[r]);
    return 0;
}
