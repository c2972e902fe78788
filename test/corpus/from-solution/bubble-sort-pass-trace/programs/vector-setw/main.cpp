#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;

void show(vector<int> v){
    for (int x : v) cout << setw(5) << x;
    cout << endl;
}

int main() {
    cout << "*******************\n*   BUBBLE SORT   *\n*******************\n";
    int size;
    cout << "How many numbers do you want to sort? ";
    cin >> size;
    while (!(size >= 2 && size <= 8)) {
        cout << "ERROR: only 2 to 8 numbers allowed\n";
        cout << "How many numbers do you want to sort? ";
        cin >> size;
    }
    vector<int> nums(size);
    for (int i = 0; i < size; i++) {
        cout << "nums[" << i << "] = ";
        cin >> nums[i];
    }
    cout << "\nStarting array:\n";
    show(nums);
    cout << endl;
    int swaps = 0;
    for (int p = 1; p <= size - 1; p++) {
        bool done = true;
        for (int i = 0; i + 1 < size; i++)
            if (nums[i] > nums[i+1]) { swap(nums[i], nums[i+1]); swaps++; done = false; }
        cout << "Pass #" << p << " ";
        show(nums);
        if (done) break;
    }
    cout << "\nFinal array:\n";
    show(nums);
    cout << swaps << " swap(s) were made." << endl;
    return 0;
}
