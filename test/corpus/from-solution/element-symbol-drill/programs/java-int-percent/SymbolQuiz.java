import java.util.*;

public class SymbolQuiz
{
    public static void main(String[] args)
    {
        String[] elements = {"Gold","Silver","Iron","Sodium","Potassium","Lead","Copper","Tin"};
        String[] symbols = {"Au","Ag","Fe","Na","K","Pb","Cu","Sn"};
        List<Integer> order = Arrays.asList(0,1,2,3,4,5,6,7);
        Collections.shuffle(order);
        Scanner console = new Scanner(System.in);
        int total;
        do
        {
            System.out.print("How many questions do you want? ");
            total = console.nextInt();
            if (total < 1 || total > 8)
                System.out.println("Must be between 1 and 8!");
        } while (total < 1 || total > 8);

        int right = 0;
        for (int i = 0; i < total; i++)
        {
            int q = order.get(i);
            System.out.print("Enter the symbol for " + elements[q] + ": ");
            String answer = console.next();
            if (symbols[q].equalsIgnoreCase(answer))
            {
                System.out.println("Correct!");
                right++;
            }
            else
                System.out.println("Wrong! It's " + symbols[q]);
        }
        double percent = right / total * 100;
        System.out.println("Score: " + right + " out of " + total);
        System.out.printf("Percent: %.1f%%%n", percent);
    }
}
