#include <stdio.h>
double calc(double w,double h){ return w/(h*h); }
int main(void)
{
    double w,h,sum=0; int people=0; char ans[8];
    printf("This program finds your body mass index.\n\n");
    do {
        for(;;){ printf("What is your weight (kg)? "); scanf("%lf",&w); if(w>0) break; printf("Bad weight, try agian.\n"); }
        for(;;){ printf("What is your height (m)? "); scanf("%lf",&h); if(h>0) break; printf("Bad height, try agian.\n"); }
        double b=calc(w,h);
        printf("A BMI of %.1lf puts you in the ",b);
        if(b<18.5) printf("underweight");
        else if(b<25.0) printf("normal");
        else if(b<30.0) printf("overweight");
        else printf("obese");
        printf(" range.\nDo another (y/n)? ");
        people++; sum+=b;
        scanf("%7s",ans);
    } while(ans[0]=='y'||ans[0]=='Y');
    printf("\nNumber of people: %d\nAverage BMI: %.1f\n",people,sum/people);
    return 0;
}
