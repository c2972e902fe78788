#include <iostream>
using namespace std;

void print(int a[], int n) {
  for (int i=0; i<n; i++) cout << " " << a[i];
  cout << "\n";
}
int main() {
  int a[50], n, count=0;
  while (true) {
    cout << "number of values? ";
    cin >> n;
    if (n>=2 && n<=8) break;
    cout << "out of range\n";
  }
  for (int i=0; i<n; i++) { cout << "value? "; cin >> a[i]; }
  cout << "unsorted:"; print(a,n);
  for (int i=0; i<n-1; i++) {
    bool any=false;
    for (int j=0; j<n-i-1; j++) {
      if (a[j] >= a[j+1]) {
        int tmp=a[j]; a[j]=a[j+1]; a[j+1]=tmp;
        any=true; count++;
      }
    }
    if (!any) break;
    cout << "pass " << i << ":"; print(a,n);
  }
  cout << "sorted:"; print(a,n);
  cout << "swaps: " << count << "\n";
}
