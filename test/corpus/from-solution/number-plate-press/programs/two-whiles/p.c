#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int i=0,j=0;
    srand(time(0));
    printf("your plate is ");
    while(i<3){ printf("%c",65+rand()%26); i++; }
    printf("-");
    while(j<=4){ printf("%d",rand()%9); j++; }
    printf("\n");
    return 0;
}
