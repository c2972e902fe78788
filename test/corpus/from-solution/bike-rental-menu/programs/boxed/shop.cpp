#include <iostream>
#include <iomanip>
using namespace std;
int main(){
    int avail=6,opt,x; double cash=0;
    cout<<fixed<<setprecision(2);
    do{
        cout<<"\n+------------------+\n|  PEDAL PALACE    |\n| 1. Rent bikes    |\n| 2. Return a bike |\n| 3. Shop status   |\n| 4. Exit          |\n+------------------+\nSelect an option: ";
        cin>>opt;
        if(opt==1){
            cout<<"Number of bikes to rent: "; cin>>x;
            if(x<1) cout<<"You have to rent at least one.\n";
            else if(x>avail) cout<<"Sorry we only have "<<avail<<" availible.\n";
            else{ avail-=x; cout<<"Enjoy your "<<x<<" bike(s)! We have "<<avail<<" remaining.\n"; }
        }
        else if(opt==2&&avail==6) cout<<"All of our bikes are already here.\n";
        else if(opt==2){
            cout<<"How long was the ride (hours): "; cin>>x;
            double due=5.0+3.0*(x-1);
            if(due>20) due=20;
            cash+=due; avail++;
            cout<<"Amount due: $"<<due<<endl;
        }
        else if(opt==3) cout<<"Available: "<<avail<<"\nRented:    "<<6-avail<<"\nCash:      $"<<cash<<endl;
        else if(opt!=4) cout<<"Please choose 1-4.\n";
    }while(opt!=4);
    cout<<"Todays earnings: $"<<cash<<"\nGoodbye!\n";
}
