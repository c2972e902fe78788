import java.util.Scanner;

public class Lab7
{
    static int swapCount = 0;

    public static void printIt(int[] a)
    {
        for(int i=0;i<a.length;i++)
            System.out.print(a[i] + ", ");
        System.out.println();
    }

    public static boolean onePass(int[] a)
    {
        boolean changed = false;
        for(int i=0;i<a.length-1;i++){
            if(a[i] > a[i+1]){
                int hold = a[i+1];
                a[i+1] = a[i];
                a[i] = hold;
                swapCount++;
                changed = true;
            }
        }
        return changed;
    }

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int len = 0;
        boolean good = false;
        while(!good){
            System.out.print("Please enter the array length: ");
            len = Integer.parseInt(keyboard.nextLine().trim());
            if(len>1 && len<9) good = true;
            else System.out.println("Sorry that length is out of range.");
        }
        int[] data = new int[len];
        for(int i=0;i<len;i++){
            System.out.print("Please enter an integer: ");
            data[i] = Integer.parseInt(keyboard.nextLine().trim());
        }
        System.out.print("You entered: ");
        printIt(data);
        System.out.println("-------------------------");
        for(int p=1;p<len;p++){
            boolean c = onePass(data);
            System.out.print("Array after pass " + p + " is: ");
            printIt(data);
            if(c == false) break;
        }
        System.out.println("-------------------------");
        System.out.print("In order: ");
        printIt(data);
        System.out.println("Total amount of swaps: " + swapCount);
        System.out.println("Thanks for using my program!");
    }
}
