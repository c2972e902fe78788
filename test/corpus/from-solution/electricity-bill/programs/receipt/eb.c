#include <stdio.h>
int main(){
    int old,now,unit; float amt,disc=0; char c;
    printf("Enter last months reading : "); scanf("%d",&old);
    printf("Enter this months reading : "); scanf("%d",&now);
    while(now<old){ printf("Meter cant go backwards! Enter again : "); scanf("%d",&now); }
    printf("E-bill customer (y/n) : "); scanf(" %c",&c);
    unit=now-old;
    if(unit>300) amt=100*0.10+200*0.15+(unit-300)*0.25;
    else if(unit>100) amt=100*0.10+(unit-100)*0.15;
    else amt=unit*0.10;
    if(c=='y') disc=1.5;
    printf("\n******** ELECTRICITY BILL ********\n");
    printf("Readings       %d to %d\nUnits consumed %8d\nEnergy         %8.2f\nService fee    %8.2f\nDiscount       %8.2f\n",old,now,unit,amt,8.0,disc);
    printf("----------------------------------\nNET AMOUNT     %8.2f\n",amt+8-disc);
    if(unit>400) printf("!! Your usage is very high !!\n");
    return 0;
}
