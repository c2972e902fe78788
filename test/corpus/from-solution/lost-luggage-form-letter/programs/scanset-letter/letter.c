#include <stdio.h>

int main()
{
    char name[60],color[30],city[60];
    int days;
    float fee,total;

    printf("Enter passenger name : ");
    scanf(" %59[^\n]",name);
    printf("Enter bag color : ");
    scanf("%29s",color);
    printf("Enter city : ");
    scanf(" %59[^\n]",city);
    printf("Enter days late : ");
    scanf("%d",&days);
    while(days<1){
        printf("Wrong input\nEnter days late : ");
        scanf("%d",&days);
    }
    printf("Enter bag fee : ");
    scanf("%f",&fee);

    if(days>=8) total=100+fee;
    else total=days*12.5+fee;

    printf("\n------------------------------\n");
    printf("Dear %s,\n",name);
    printf("We are sorry that we lost your bag.We have found a");
    if(color[0]=='a'||color[0]=='e'||color[0]=='i'||color[0]=='o'||color[0]=='u')
    printf("n");
    printf(" %s bag in %s.\nIt will reach you %d day",color,city,days);
    if(days>1)
    printf("s");
    printf(" late.\nWe owe you $%.2f.\n",total);
    printf("We hope you get to see %s too someday,%s.\n",city,name);
    printf("------------------------------");
    return 0;
}
