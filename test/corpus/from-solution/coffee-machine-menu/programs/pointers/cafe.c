#include <stdio.h>
typedef struct{int water,beans,till,cups;}M;
void brew(M*m,char*n,int w,int b,int p){
    if(m->water>=w&&m->beans>=b){m->water-=w;m->beans-=b;m->till+=p;m->cups++;printf("Dispensing %s... done\n",n);}
    else printf("Cannot make it, the %s ran low\n",m->water<w?"water":"beans");
}
int main(void){
    M m={500,60,0,0}; int op,v;
    while(1){
        printf("\n------ CAFE ------\n 1 Espresso\n 2 Americano\n 3 Refill\n 4 Report\n 5 Off\nSelect an option: ");
        scanf("%d",&op);
        switch(op){
        case 1:brew(&m,"espresso",50,20,2);break;
        case 2:brew(&m,"americano",250,15,3);break;
        case 3:printf("Add water (ml): ");scanf("%d",&v);m.water+=v;
               printf("Add beans (g): ");scanf("%d",&v);m.beans+=v;
               printf("Now at %d ml and %d g\n",m.water,m.beans);break;
        case 4:printf("Money : $%d\nWater : %d ml\nBeans : %d g\n",m.till,m.water,m.beans);break;
        case 5:printf("Total cups: %d\nHave a nice day\n",m.cups);return 0;
        default:printf("Please chose 1-5 only\n");
        }
    }
}
