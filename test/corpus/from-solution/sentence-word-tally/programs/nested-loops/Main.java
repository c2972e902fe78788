import java.util.Scanner;
public class Main
{
	public static void main(String[] args)
	{
		Scanner input = new Scanner(System.in);
		System.out.print("Type a sentance: ");
		String[] arr = input.nextLine().toLowerCase().split("[^a-z]+");
		System.out.println("WORD\t\tCOUNT");
		System.out.println("=====================");
		for (int i = 0; i < arr.length; i++)
		{
			if (arr[i].equals("0")) continue; //already did this one
			int count = 1;
			for (int j = i+1; j < arr.length; j++)
			{
				if (arr[i].equals(arr[j])) { count++; arr[j] = "0"; }
			}
			System.out.println(arr[i] + "\t\t" + count);
		}
		System.out.println("\nAll together: " + arr.length);
	}
}
