#include <stdio.h>
#define LB 2.2046

int main(void){
    int kg = 0;
    printf("KILOGRAMS      POUNDS");
    while(kg != 60){
        kg = kg+5;
        printf("\n%d .......... %.2lf", kg, kg*LB);
    }
}
