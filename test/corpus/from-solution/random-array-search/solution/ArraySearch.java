import java.util.Random;
import java.util.Scanner;

public class ArraySearch {
    static int indexOf(int[] numbers, int value) {
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] == value) {
                return i;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();

        System.out.print("How many numbers? ");
        int[] numbers = new int[in.nextInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = random.nextInt(30) + 1;
        }

        System.out.print("The array:");
        for (int number : numbers) {
            System.out.print(" " + number);
        }
        System.out.println();

        while (true) {
            System.out.print("Value to search for (0 to stop): ");
            int value = in.nextInt();
            if (value == 0) {
                break;
            }
            int index = indexOf(numbers, value);
            if (index >= 0) {
                System.out.println(value + " was found at index " + index + ".");
            } else {
                System.out.println(value + " was not found.");
            }
        }

        int largest = numbers[0];
        int smallest = numbers[0];
        for (int number : numbers) {
            largest = Math.max(largest, number);
            smallest = Math.min(smallest, number);
        }
        System.out.println("Largest: " + largest);
        System.out.println("Smallest: " + smallest);
        System.out.println("Goodbye!");
    }
}
