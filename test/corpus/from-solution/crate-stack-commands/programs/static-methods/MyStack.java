import java.util.Scanner;
public class MyStack
{
	static int arr[] = new int[4];
	static int top = -1;

	static boolean empty(){
		if(top == -1){
			System.out.println("No crates, the stack is empty.");
			return true;
		}
		return false;
	}
	public static void main(String args[])
	{
		Scanner s = new Scanner(System.in);
		while(true)
		{
			System.out.print("cmd> ");
			String[] p = s.nextLine().split(" ");
			if(p[0].equals("quit")){
				System.out.println("Program ended.");
				System.exit(0);
			}
			else if(p[0].equals("push")){
				if(top == 3) System.out.println("Stack is full (max 4).");
				else{
					top++;
					arr[top] = Integer.parseInt(p[1]);
					//System.out.println("top is " + top);
					System.out.println("Added crate #" + arr[top]);
				}
			}
			else if(p[0].equals("pop")){
				if(!empty()) System.out.println("Removed crate #" + arr[top--]);
			}
			else if(p[0].equals("peek")){
				if(!empty()) System.out.println("Top crate is #" + arr[top]);
			}
			else if(p[0].equals("size")) System.out.println("Crates: " + (top+1));
			else if(p[0].equals("show")){
				if(!empty()){
					for(int i=top;i>-1;i--) System.out.print(arr[i] + ", ");
					System.out.println();
				}
			}
			else System.out.println("Error: bad command");
		}
	}
}
