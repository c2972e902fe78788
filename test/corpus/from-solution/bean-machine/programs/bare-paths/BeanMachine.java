import java.util.Scanner;

public class BeanMachine {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many balls do you want to drop? ");
        int n = input.nextInt();
        System.out.print("How many slots does the machine have? ");
        int[] slots = new int[input.nextInt()];
        System.out.println();
        for (int i = 0; i < n; i++) {
            int r = 0;
            for (int j = 0; j < slots.length - 1; j++) {
                if (Math.random() < 0.5) System.out.print("L");
                else { System.out.print("R"); r++; }
            }
            slots[r]++;
            System.out.println();
        }
        System.out.println();
        int best = 0;
        for (int i = 0; i < slots.length; i++) {
            System.out.println("Slot " + i + " has " + slots[i] + " balls");
            if (slots[i] > slots[best]) best = i;
        }
        System.out.println("Slot " + best + " got the most");
    }
}
