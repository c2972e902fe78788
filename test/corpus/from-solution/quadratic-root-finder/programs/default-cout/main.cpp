#include <iostream>
#include <cmath>
using namespace std;
double get(string n){ double v; cout<<"Coefficient "<<n<<" : "; cin>>v; return v; }
int main(){
    string go;
    cout<<"*****************\n* EQUATION SOLVER *\n*****************\n";
    do{
        double a=get("A"); double b=get("B"); double c=get("C");
        double disc=pow(b,2)-4*a*c;
        cout<<endl;
        if(disc==0){
            cout<<"   x = "<<-b/(2*a)<<endl;
            cout<<"One double root";
        }else if(disc>0){
            cout<<"   x = "<<(-b+sqrt(disc))/(2*a)<<"   or   x = "<<(-b-sqrt(disc))/(2*a)<<endl;
            cout<<"Two real solutions";
        }else{
            double q=fabs(sqrt(-disc)/(2*a));
            cout<<"   x = "<<-b/(2*a)<<" + "<<q<<"i   or   x = "<<-b/(2*a)<<" - "<<q<<"i"<<endl;
            cout<<"Two complex solutions";
        }
        cout<<" becuase the discriminant is "<<disc<<"\n\nOne more ? y/n : ";
        cin>>go;
    }while(go!="n");
}
