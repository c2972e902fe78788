import java.util.Scanner;

public class CountingGame {

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What is the last number? ");
        int last = Integer.parseInt(keyboard.nextLine().trim());
        while (!(last >= 1)) {
            System.out.print("That won't work, give me a bigger one: ");
            last = Integer.parseInt(keyboard.nextLine().trim());
        }
        System.out.println("Ok, counting from 1 to " + last + "...");
        int normal = 0;
        for (int i = 1; i < last + 1; i++) {
            if (i % 3 == 0) {
                if (i % 5 == 0) {
                    System.out.println("FizzBuzz");
                } else {
                    System.out.println("Fizz");
                }
            } else {
                if (i % 5 == 0) {
                    System.out.println("Buzz");
                } else {
                    System.out.println(i);
                    normal++;
                }
            }
        }
        System.out.println("I swapped " + (last - normal) + " of them for a word.");
        keyboard.close();
    }
}
