import java.util.*;

public class ListFun
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        ArrayList<Integer> list = new ArrayList<Integer>();
        ArrayList<Integer> evens = new ArrayList<Integer>();
        System.out.println("Hi! This program tells you 6 fun facts about your numbers.");
        System.out.println("First, how many do you have? (1-10)");
        int size = scan.nextInt();
        double total = 0;
        while (list.size() < size)
        {
            System.out.println("Please type value #" + (list.size() + 1) + " of " + size);
            int value = scan.nextInt();
            list.add(value);
            total += value;
            if (value % 2 == 0)
                evens.add(value);
        }
        System.out.println("\nThanks! You typed " + list);
        System.out.println("They add up to " + total + " which makes the average " + total / size + ".");
        System.out.println("The highest one is " + Collections.max(list) + " and the lowest one is " + Collections.min(list) + ".");
        if (evens.size() == 0)
            System.out.println("You didnt give me any even numbers :(");
        else
            System.out.println("I found " + evens.size() + " even number(s): " + evens);
        Collections.sort(list);
        System.out.println("Here they are from low to high: " + list);
        System.out.println("Come back soon!");
    }
}
