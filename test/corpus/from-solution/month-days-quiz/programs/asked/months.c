#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    char*n[]={"January","February","March","April","May","June","July","August","September","October","November","December"};
    int d[]={31,28,31,30,31,30,31,31,30,31,30,31},asked[12]={0},s=0,m,a;
    srand(time(NULL));
    for(int q=0;q<5;q++){
        do m=rand()%12; while(asked[m]);
        asked[m]=1;
        printf("How many days are in %s? ",n[m]); scanf("%d",&a);
        if(a==d[m]){printf("Correct!\n");s++;}
        else printf("Wrong, it has %d days.\n",d[m]);
    }
    printf("Score: %d out of 5 (%d%%)\n",s,s*100/5);
    if(s>=3)printf("You passed.\n");else printf("You failed.\n");
}
