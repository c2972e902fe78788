#include<stdio.h>
int main(){
int o;
double dato,mi,lb,ga,fa;
printf("pulse 1 para millas, 2 para libras, 3 para galones o 4 para fahrenheit\n");
scanf("%i",&o);
if(o<=0||o>=5){
printf("no es una opcion del menu");
return 0;}
printf("ingrese el dato\n");
scanf("%lf",&dato);
printf("dato leido %f\n",dato);
mi=dato/1.609344;
lb=dato*2.20462;
ga=dato/3.78541;
fa=32+dato*9.0/5.0;
if(o==4) printf("el resultado es %.2f F",fa);
else if(dato<0) printf("error, el dato es negativo");
else if(o==3) printf("el resultado es %.2f gal",ga);
else if(o==2) printf("el resultado es %.2f lb",lb);
else printf("el resultado es %.2f mi",mi);
return 0;
}
