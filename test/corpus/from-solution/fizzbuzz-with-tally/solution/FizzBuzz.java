import java.util.Scanner;

public class FizzBuzz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("=== FizzBuzz ===");
        System.out.print("Count up to what number? ");
        int limit = in.nextInt();
        while (limit < 1) {
            System.out.println("The limit must be at least 1.");
            System.out.print("Count up to what number? ");
            limit = in.nextInt();
        }

        int replaced = 0;
        for (int n = 1; n <= limit; n++) {
            String word = "";
            if (n % 3 == 0) word += "Fizz";
            if (n % 5 == 0) word += "Buzz";
            if (word.isEmpty()) {
                System.out.println(n);
            } else {
                System.out.println(word);
                replaced++;
            }
        }
        System.out.println("Numbers replaced: " + replaced);
        System.out.println("Thanks for playing!");
    }
}
