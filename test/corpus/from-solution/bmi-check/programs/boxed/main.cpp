#include <iostream>
#include <cstdio>
#include <cmath>
using namespace std;
void input(string label,double &x){
  cout<<label<<" >> ";
  while(cin>>x && x<=0) cout<<"Positive numbers only.\n"<<label<<" >> ";
}
int main(){
  int total=0; string r;
  while(r!="n"){
    double mass,ht; input("Mass [kg]",mass); input("Height [m]",ht);
    double v=mass/pow(ht,2);
    const char*s=v<25?(v<18.5?"Underweight":"Normal weight"):(v<30?"Overweight":"Obese");
    printf("+----------------------+\n| BMI    %.1f kg/m^2\n| Class  %s\n+----------------------+\n",v,s);
    ++total; cout<<"Continue? [y/n] >> "; cin>>r;
  }
  cout<<"Session finished, "<<total<<" checked.\n";
}
